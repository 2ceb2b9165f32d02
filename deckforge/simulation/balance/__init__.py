"""The balance report: what stands out in a simulation, as one page with charts."""
