//! The score of a match, and how far it can be trusted.

use std::fmt;

/// The first player's margins, for the two games of each opening.
#[derive(Default)]
pub struct MatchTally(Vec<[i32; 2]>);

impl MatchTally {
    pub fn add(&mut self, margins: [i32; 2]) {
        self.0.push(margins);
    }

    /// The share of the points, between the ends of its 95% interval.
    ///
    /// The two games of an opening are not independent, so pairs are the samples. A lost pair and
    /// a won pair are added for the interval alone, which keeps it honest after a clean sweep.
    fn share(&self) -> [f64; 3] {
        let points = |&[a, b]: &[i32; 2]| f64::from(a.signum() + b.signum() + 2) / 4.0;
        let share = self.0.iter().map(points).sum::<f64>() / self.0.len() as f64;
        let padded: Vec<_> = self.0.iter().map(points).chain([0.0, 1.0]).collect();
        let count = padded.len() as f64;
        let mean = padded.iter().sum::<f64>() / count;
        let variance =
            padded.iter().map(|points| (points - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = 1.96 * (variance / count).sqrt();
        [(mean - reach).max(0.0), share, (mean + reach).min(1.0)]
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for MatchTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margins = self.0.as_flattened();
        let [won, drawn, lost] =
            [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
        let margin = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
        writeln!(f, "{won} won, {drawn} drawn, {lost} lost; mean margin {margin:+.2} discs")?;
        let [low, score, high] = self.share().map(|share| 100.0 * share);
        write!(f, "score {score:.1}% ({low:.1} to {high:.1}), ")?;
        let [low, rating, high] = self.share().map(elo);
        write!(f, "Elo {rating:+.0} ({low:+.0} to {high:+.0}), at 95% confidence")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let tally = MatchTally([[2, 10], [4, -4]].repeat(50));
        assert_eq!(
            tally.to_string(),
            "150 won, 0 drawn, 50 lost; mean margin +3.00 discs\n\
             score 75.0% (69.4 to 79.6), Elo +191 (+143 to +236), at 95% confidence"
        );
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        let [low, share, high] = MatchTally(vec![[2, 2]; 20]).share();
        assert!((0.8..0.9).contains(&low));
        assert_eq!([share, high], [1.0, 1.0]);
    }
}
