//! What a run has measured, and the summary of several runs.

use std::time::Duration;

use itertools::Itertools;

/// The figures of one run, each with its name.
#[derive(Default)]
pub struct Figures(Vec<(String, f64)>);

impl Figures {
    pub fn add(&mut self, name: impl Into<String>, value: f64) {
        self.0.push((name.into(), value));
    }

    /// Adds these percentiles of `times`, in milliseconds. The 100th is the slowest time.
    pub fn add_times(&mut self, name: &str, times: &[Duration], percents: &[usize]) {
        for &percent in percents {
            let which = if percent == 100 { "slowest".into() } else { format!("p{percent}") };
            self.add(format!("{name}, {which}, ms"), percentile(times, percent).as_secs_f64() * 1e3);
        }
    }
}

pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    let nth = (times.len() * percent / 100).min(times.len().saturating_sub(1));
    times.iter().copied().sorted().nth(nth).unwrap_or(Duration::MAX)
}

/// Prints the median and the range of each figure. If another program took turns with the bot, its figures and the
/// ratios of the pairs follow.
pub fn print(own: &[Figures], others: &[Figures]) {
    for (nth, (name, _)) in own[0].0.iter().enumerate() {
        let values = |runs: &[Figures]| runs.iter().map(|run| run.0[nth].1).collect_vec();
        let (own, others) = (values(own), values(others));
        let mut line = format!("  {name}: {}", spread(own.iter().copied()));
        if !others.is_empty() {
            line += &format!("; the other {}", spread(others.iter().copied()));
        }
        if others.iter().all(|&other| other > 0.0) && !others.is_empty() {
            line += &format!("; ratio {}", spread(own.iter().zip(&others).map(|(own, other)| own / other)));
        }
        println!("{line}");
    }
}

fn spread(values: impl Iterator<Item = f64>) -> String {
    let values = values.sorted_by(f64::total_cmp).collect_vec();
    format!("{:.2} ({:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1])
}
