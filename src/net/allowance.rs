//! How much a peer may send: a store that fills at a steady rate.

use std::time::Duration;

use tokio::time::Instant;

pub(crate) struct Allowance {
    a_second: f64,
    most: f64,
    left: f64,
    filled: Instant,
}

impl Allowance {
    pub fn new(a_second: u32, most: u32) -> Self {
        Self { a_second: a_second.into(), most: most.into(), left: most.into(), filled: Instant::now() }
    }

    fn fill(&mut self) {
        let now = Instant::now();
        self.left = self.most.min(self.left + (now - self.filled).as_secs_f64() * self.a_second);
        self.filled = now;
    }

    /// Says whether there was one to take.
    pub fn take_one(&mut self) -> bool {
        self.fill();
        let has_one = self.left >= 1.0;
        self.left -= f64::from(has_one);
        has_one
    }

    /// Waits until it is paid for.
    pub async fn take(&mut self, amount: u32) {
        self.fill();
        self.left -= f64::from(amount);
        if self.left < 0.0 {
            tokio::time::sleep(Duration::from_secs_f64(-self.left / self.a_second)).await;
        }
    }
}
