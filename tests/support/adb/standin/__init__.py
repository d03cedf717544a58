"""A stand-in for adb and the phone behind it. See ../README.md.

Every command is a new process, so modules import little, and only when they need it.
"""
