use serde::{Deserialize, Serialize};

/// The least percent for the grades 1 to 4. Anything lower is a 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thresholds(pub [u8; 4]);

impl Default for Thresholds {
    fn default() -> Self {
        Self([90, 75, 50, 30])
    }
}

impl Thresholds {
    pub fn grade(self, percent: usize) -> u8 {
        1 + self
            .0
            .iter()
            .filter(|&&least| percent < usize::from(least))
            .count() as u8
    }

    /// The other grades' thresholds give way, so that they stay in order.
    pub fn set(&mut self, index: usize, percent: u8) {
        let percent = percent.min(100);
        self.0[..index]
            .iter_mut()
            .for_each(|better| *better = percent.max(*better));
        self.0[index] = percent;
        self.0[index..]
            .iter_mut()
            .for_each(|worse| *worse = percent.min(*worse));
    }
}
