"""The Tidewire typeface: skeletons traced with an oval pen."""
