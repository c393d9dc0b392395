"""A large run's scores, kept in its folder so that each trial is scored once and not for every report.

The cases are scored in blocks. A block's file is used only while all that its scores came from is unchanged, so a new
rating costs one block. Helper processes fill the same files, during a run and on spare cores. Gates and evidence
never read them.
"""
