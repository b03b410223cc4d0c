//! Halkalar, a ring-turning puzzle.
