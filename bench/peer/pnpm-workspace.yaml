# Makes this folder a project of its own, with its own lockfile.
packages: []
