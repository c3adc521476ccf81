"""Double dummy, by Bo Haglund and Søren Hein's DDS."""
