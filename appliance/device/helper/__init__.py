"""The one process that runs as root. It keeps the Wi-Fi up, and obeys a fixed list of verbs."""
