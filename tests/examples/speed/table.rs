//! The figures, and the table that sets two builds side by side.

pub struct Row {
    label: String,
    figures: String,
}

impl Row {
    pub fn new(label: impl ToString, figures: impl ToString) -> Self {
        Self { label: label.to_string(), figures: figures.to_string() }
    }

    /// These percentiles of some milliseconds, and how many were measured.
    pub fn of_times(label: impl ToString, times: &[f64], percents: &[usize]) -> Self {
        let figures: Vec<_> =
            percents.iter().map(|&percent| format!("{:.1}", percentile(times, percent))).collect();
        Self::new(label, format!("{} ms (of {})", figures.join(", "), times.len()))
    }
}

/// The least figure that this share of them do not exceed.
pub fn percentile(figures: &[f64], percent: usize) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

pub fn print(title: &str, rows: &[Row], earlier: &[Row]) {
    println!("{title}");
    for Row { label, figures } in rows {
        let earlier = earlier.iter().find(|row| row.label == *label);
        print_line(label, figures, earlier.map_or("", |row| &row.figures));
    }
}

pub fn print_line(label: &str, figures: &str, earlier: &str) {
    println!("{}", format!("  {label:<44}{figures:<36}{earlier}").trim_end());
}
