apiVersion: v1
kind: Namespace
metadata:
  name: pisti
  labels:
    pod-security.kubernetes.io/enforce: restricted
