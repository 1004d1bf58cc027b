"""Pose shorthand for the navis, whose arm bones share their names."""

from .clips import Pose, move, pose


def arms(right: tuple[float, float, float, float], left: tuple[float, float, float, float]) -> Pose:
    """For each side: the (pitch down, swing outward) of the arm, then of the forearm."""
    return pose(
        arm_R=move(right[0], -right[1]),
        forearm_R=move(right[2], -right[3]),
        arm_L=move(left[0], left[1]),
        forearm_L=move(left[2], left[3]),
    )
