"""What every service needs: settings, connections, logs, health, metrics and shutdown."""
