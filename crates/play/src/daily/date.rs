use std::fmt;

const MILLIS_PER_DAY: u64 = 86_400_000;
const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// A UTC date from 1970 to 9999. It displays as `YYYY-MM-DD`.
///
/// A date crate would add more to the download than these lines are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    days_since_1970: u32,
}

impl Date {
    pub fn at(unix_millis: u64) -> Self {
        let last = days_before(LAST_YEAR + 1) - 1;
        Self { days_since_1970: (unix_millis / MILLIS_PER_DAY).min(last.into()) as u32 }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u32>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let is_real = parts.next().is_none()
            && (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        is_real.then(|| {
            let earlier_months: u32 = (1..month).map(|month| days_in(year, month)).sum();
            Self { days_since_1970: days_before(year) + earlier_months + day - 1 }
        })
    }

    pub fn number(self) -> u32 {
        self.days_since_1970
    }

    /// The date with this [`number`](Self::number), or else the last.
    pub fn numbered(days_since_1970: u32) -> Self {
        Self::at(u64::from(days_since_1970) * MILLIS_PER_DAY)
    }

    pub fn next(self) -> Self {
        Self::numbered(self.days_since_1970 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self { days_since_1970: self.days_since_1970.checked_sub(1)? })
    }

    /// Monday is 0.
    pub fn weekday(self) -> u32 {
        (self.days_since_1970 + 3) % 7
    }

    /// Every date of its month.
    pub fn month(self) -> Vec<Self> {
        let (year, month, day) = self.parts();
        let first = self.days_since_1970 + 1 - day;
        (0..days_in(year, month)).map(|day| Self { days_since_1970: first + day }).collect()
    }

    pub fn minutes_to_midnight(unix_millis: u64) -> u64 {
        (MILLIS_PER_DAY - unix_millis % MILLIS_PER_DAY).div_ceil(60_000)
    }

    /// The date as the player's language writes it. Links and storage have what it displays as.
    pub fn label(self) -> String {
        words::language::current().date(self.to_string())
    }

    /// The year, the month and the day, the last two from 1.
    pub fn parts(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.days_since_1970 / 366;
        while days_before(year + 1) <= self.days_since_1970 {
            year += 1;
        }
        let (mut month, mut day) = (1, self.days_since_1970 - days_before(year) + 1);
        while day > days_in(year, month) {
            day -= days_in(year, month);
            month += 1;
        }
        (year, month, day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

fn leap_days_through(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

fn days_before(year: u32) -> u32 {
    (year - FIRST_YEAR) * 365 + leap_days_through(year - 1) - leap_days_through(FIRST_YEAR - 1)
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + leap_days_through(year) - leap_days_through(year - 1),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn known_moments_fall_on_their_dates() {
        assert_eq!(Date::at(0).to_string(), "1970-01-01");
        assert_eq!(Date::at(951_868_799_999).to_string(), "2000-02-29");
        assert_eq!(Date::at(951_868_800_000).to_string(), "2000-03-01");
        assert_eq!(Date::at(u64::MAX).to_string(), "9999-12-31");
    }

    #[test]
    fn every_date_for_two_centuries_reads_back() {
        for days_since_1970 in 0..73_000 {
            let date = Date { days_since_1970 };
            assert_eq!(Date::parse(&date.to_string()), Some(date));
        }
    }

    #[test]
    fn a_month_runs_from_its_first_day_to_its_last() {
        let month = Date::parse("2028-02-10").unwrap().month();
        assert_eq!((month.len(), month[0].parts(), month[0].weekday()), (29, (2028, 2, 1), 1));
    }

    #[test]
    fn dates_that_do_not_exist_are_refused() {
        for text in ["2100-02-29", "2026-13-01", "2026-04-31", "1969-12-31", "2026-1", "2026-1-1-1"]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
