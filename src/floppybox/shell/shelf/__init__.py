"""The shelf of disks."""
