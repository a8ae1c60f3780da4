//! Hubs, and the templates of actions, probes and faults.
