import pytest

from pisti_ai.processor import too_old

KVM64 = "fpu cx8 cmov mmx fxsr sse sse2 syscall nx lm pni cx16 x2apic hypervisor lahf_lm"


def test_a_processor_without_x86_64_v2_is_told_what_it_lacks():
    assert "lacks popcnt, sse4_1, sse4_2, ssse3." in too_old(f"processor\t: 0\nflags\t\t: {KVM64}\n")


@pytest.mark.parametrize(
    "info", [f"flags\t\t: {KVM64} ssse3 sse4_1 sse4_2 popcnt\n", "Features\t: fp asimd\n"]
)
def test_a_newer_processor_or_one_of_another_kind_passes(info):
    assert too_old(info) is None
