//! When something that is being practised comes back.

/// The days until it comes back, after each right answer in a row. After one more it is learnt.
const GAPS: [i64; 5] = [3, 7, 16, 35, 80];

const NEVER: i64 = i32::MAX as i64;

/// The right answers in a row and the day on which it is due, after an answer while it is due.
pub fn after_answer(streak: usize, is_right: bool, today: i64) -> (usize, i64) {
    let (streak, gap) = if is_right { (streak + 1, GAPS.get(streak)) } else { (0, Some(&1)) };
    (streak, gap.map_or(NEVER, |gap| today + gap))
}

/// None once it is learnt.
pub fn days_until(due_day: i64, today: i64) -> Option<i64> {
    (due_day != NEVER).then(|| (due_day - today).max(0))
}
