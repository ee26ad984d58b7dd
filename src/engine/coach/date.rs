//! A day of the Gregorian calendar, which is all that a daily puzzle needs of time.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, phrase};

/// A day from 0001-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    days: i64,
}

impl Date {
    /// The day so many days after 1970-01-01, or the nearer end of the range.
    pub fn from_days(days: i64) -> Date {
        Date { days: days.clamp(new_year(1), new_year(10_000) - 1) }
    }

    /// Days since 1970-01-01.
    pub fn days(self) -> i64 {
        self.days
    }

    /// The year, the month and the day of the month.
    pub fn parts(self) -> [i64; 3] {
        // No year is longer than 366 days, so this guess is never late.
        let mut year = 1 + (self.days - new_year(1)) / 366;
        while new_year(year + 1) <= self.days {
            year += 1;
        }
        let (mut month, mut day) = (1, self.days - new_year(year) + 1);
        for length in month_lengths(year) {
            if day <= length {
                break;
            }
            (month, day) = (month + 1, day - length);
        }
        [year, month, day]
    }
}

/// The first of January, in days since 1970-01-01.
fn new_year(year: i64) -> i64 {
    let since_year_one = |past: i64| past * 365 + past / 4 - past / 100 + past / 400;
    since_year_one(year - 1) - since_year_one(1969)
}

fn month_lengths(year: i64) -> [i64; 12] {
    let february = new_year(year + 1) - new_year(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = Phrase;

    fn from_str(written: &str) -> Result<Date, Phrase> {
        let refuse = |key| phrase(key, &[("date", &written)]);
        let [year, month, day] = fields(written.trim()).ok_or_else(|| refuse("date.shape"))?;
        let lengths = month_lengths(year);
        match lengths.get(..month as usize) {
            Some([earlier @ .., length]) if year > 0 && (1..=*length).contains(&day) => {
                Ok(Date { days: new_year(year) + earlier.iter().sum::<i64>() + day - 1 })
            }
            _ => Err(refuse("date.no-such-day")),
        }
    }
}

fn fields(written: &str) -> Option<[i64; 3]> {
    let mut parts = written.splitn(3, '-');
    let mut field = |width| {
        let digits = parts.next().filter(|part| part.bytes().all(|b| b.is_ascii_digit()))?;
        digits.parse().ok().filter(|_| digits.len() == width)
    };
    Some([field(4)?, field(2)?, field(2)?])
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    /// The error is serde's, which no player reads. A worker has no text to put a phrase into.
    fn try_from(written: String) -> Result<Date, Self::Error> {
        written.parse().map_err(|_| "not a day of the calendar, written as YYYY-MM-DD")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
