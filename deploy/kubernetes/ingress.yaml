# The controller must pass WebSockets and set X-Forwarded-For and X-Forwarded-Proto. Sessions need not stick.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: pisti }
spec:
  tls: [{ hosts: [pisti.example.org], secretName: tls }]
  rules:
    - host: pisti.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app: gateway }
  ports: [{ name: http, port: 80, targetPort: http }]
