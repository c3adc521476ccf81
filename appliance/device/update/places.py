"""Where an update's files are. The image's own program and every later one must agree on these."""

SYSTEM = "/usr/share/trickbox/system"
SIGNERS = "/usr/share/trickbox/update-signers"

WAITING = "/var/lib/trickbox/waiting.update"  # the service's, so not to be trusted
UNDER_WAY = "/run/trickbox-update"  # systemd keeps this for as long as the updater runs

HOME = "/var/lib/trickbox-updates"
PROGRAMS = f"{HOME}/programs"
RUNNING = f"{HOME}/running.env"  # which the units read
OUTCOME = f"{HOME}/outcome.json"
WORK = f"{HOME}/work"
