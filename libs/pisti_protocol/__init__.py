"""Every message and subject: between browsers and gateways, and between the services."""
