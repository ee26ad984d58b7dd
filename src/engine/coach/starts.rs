//! Games that do not begin at the usual start.
