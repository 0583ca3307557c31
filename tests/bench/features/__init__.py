"""Every feature through each interface, on a site of the usual size and on one ten times as large."""
