//! Functions whose results are the same on every machine, which `f64::exp` and `f64::ln` do not
//! promise. These use only arithmetic and square roots, which IEEE 754 defines exactly.

/// Enough for about six correct digits.
const HALVINGS: u32 = 28;
const STEPS: f64 = (1_u64 << HALVINGS) as f64;

/// `(1 + x / n)^n` for a large `n`.
pub fn exp(x: f64) -> f64 {
    (0..HALVINGS).fold(1.0 + x / STEPS, |power, _| power * power)
}

/// The inverse of [`exp`].
pub fn ln(x: f64) -> f64 {
    ((0..HALVINGS).fold(x, |root, _| root.sqrt()) - 1.0) * STEPS
}

/// Chances that add up to one, each in proportion to the exponential of its score.
pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f64> = scores.iter().map(|score| exp(f64::from(score - most))).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| (weight / total) as f32).collect()
}

/// The height at `x` of straight lines through `points`, which are in order. Beyond them it is level.
pub fn interpolate(points: &[(f32, f32)], x: f32) -> f32 {
    let next = points.partition_point(|point| point.0 < x);
    let (left, low) = points[next.saturating_sub(1)];
    let (right, high) = points[next.min(points.len() - 1)];
    if left == right { low } else { low + (high - low) * (x - left) / (right - left) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_and_ln_agree_with_the_standard_library() {
        for x in [-20.0, -3.5, 0.0, 0.25, 9.0_f64] {
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
            assert!((ln(x.exp()) - x).abs() < 1e-5, "{x}");
        }
    }

    #[test]
    fn softmax_depends_only_on_differences() {
        assert_eq!(softmax(&[900.0, 900.0, -900.0]), [0.5, 0.5, 0.0]);
        assert_eq!(softmax(&[1.0, 2.0]), softmax(&[-7.0, -6.0]));
    }

    #[test]
    fn interpolation_is_straight_between_points_and_level_beyond_them() {
        let points = [(0.0, 1.0), (10.0, 2.0), (20.0, 0.0)];
        let heights = [-5.0, 0.0, 5.0, 10.0, 15.0, 99.0].map(|x| interpolate(&points, x));
        assert_eq!(heights, [1.0, 1.0, 1.5, 2.0, 1.0, 0.0]);
    }
}
