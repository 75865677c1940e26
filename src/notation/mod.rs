//! Reads and writes game records, and names openings.
