"""Schedules: who meets whom, where, on which boards."""
