//! The part of the store that `drills`, `lessons`, `mistakes`, `performances`, `practice_days` and
//! `puzzles` make up.

use super::connections::store_part;

store_part!(TrainingStore);
