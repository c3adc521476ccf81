"""Every way of scoring a session, in exact fractions."""
