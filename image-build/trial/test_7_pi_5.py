"""The kernel and initrd that a Pi 5 is given. QEMU has no Pi 5, so this is on the usual board."""

from tests.support.drivers.room import three_tables
from trial.card import new_stick
from trial.steps import finished_visit, set_up_by_the_card

PI = "pi5"


def test_a_session_is_scored_over_the_air_and_written_to_a_stick(guest, tmp_path, figures):
    console = set_up_by_the_card(guest)
    kernel = guest.shell.run("uname -r")
    assert guest.shell.run(f"modinfo -k {kernel} -F name sdhci_brcmstb") == "sdhci_brcmstb"
    loaded = guest.shell.run("cut -d ' ' -f 1 /proc/modules").split()
    assert {"sdhci_brcmstb", "pinctrl_brcmstb_bcm2712", "rp1_pci"} <= set(loaded)
    # The helper chooses the minimal firmware through this.
    guest.shell.run("test -w /sys/module/firmware_class/parameters/path")
    three_tables(guest.address, console).play_out().finish()
    guest.plug_in(new_stick(tmp_path / "stick.img"))
    assert finished_visit(console)["visit"]["folders"] == ["2026-03-03 Tuesday Pairs"]
    assert console.get("/console/box")["alerts"] == []
    assert guest.failed_units() == ""
    figures["Kernel for a Pi 5"] = kernel
