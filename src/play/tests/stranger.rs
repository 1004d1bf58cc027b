//! A program at the other end that keeps to no rules.

use std::time::Duration;

use tidewire_net::{End as Ending, Event, Exchange, Line};
use tidewire_play::net::{Note, Parting, decode, encode};

use crate::support::ends::{End, run_until};

pub struct Stranger {
    pub line: Line,
    _exchange: Exchange,
}

impl Stranger {
    pub fn calling(host: impl ToString) -> Self {
        Self::on(Exchange::call(host.to_string().parse().unwrap()))
    }

    /// Once its first line is there.
    pub fn on(mut exchange: Exchange) -> Self {
        loop {
            match exchange.next_event() {
                Some(Event::Connected(line)) => return Self { line, _exchange: exchange },
                Some(Event::Failed(cause)) => panic!("{cause}"),
                _ => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    pub fn say(&self, note: &Note) {
        self.line.send(encode(note));
    }

    pub fn wait_for_goodbye(&self, ends: &mut [End]) -> Parting {
        run_until(ends, |_| self.line.end().is_some());
        let Some(Ending::Goodbye(bytes)) = self.line.end() else { panic!("{:?}", self.line.end()) };
        decode(bytes).unwrap()
    }
}
