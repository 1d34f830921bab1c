use proptest::prelude::*;

use super::*;
use crate::game::Timestamp;
use crate::game::learning::daily::LocalTime;
use crate::game::setup::Setup;
use crate::game::testing::{plans, setups};
use crate::game::tournament::Plan;
use crate::nim::Position;
use crate::nim::testing::{any_positions, seeded};

#[test]
fn stored_text_is_read_only_in_the_writers_spelling() {
    for text in
        ["", "21 take 3", "21 max 3 ", "021 max 3", "+21 max 3", "3 4 5 take any", "20 take 3,1", "21 max 3 hard"]
    {
        assert_eq!(Position::from_stored(text), Err(NotNotation), "{text}");
    }
    for text in ["hard 21 max 3", "21 max 3 clock 1m", "21 max 3 clock", "classic"] {
        assert_eq!(Setup::from_stored(text), Err(NotNotation), "{text}");
    }
}

#[test]
fn a_stored_zone_keeps_its_hour_and_an_offset_is_shown_as_one() {
    // The first of July 2027, at midnight UTC.
    let july = Timestamp::from_seconds(1_814_400_000);
    for (stored, shown, posted) in [
        ("09:00 EST", "09:00 UTC-5", "14:00"),
        ("09:00 MST", "09:00 UTC-7", "16:00"),
        ("09:00 Etc/GMT-2", "09:00 UTC+2", "07:00"),
        ("09:00 Etc/GMT+0", "09:00 UTC", "09:00"),
        ("09:00 CET", "09:00 CET", "07:00"),
        ("09:00 America/New_York", "09:00 America/New_York", "13:00"),
        ("09:00 UTC-3:30", "09:00 UTC-3:30", "12:30"),
    ] {
        let time: LocalTime = stored.parse().unwrap();
        let next = time.next(july).unwrap().in_utc().strftime("%H:%M").to_string();
        assert_eq!((time.to_string().as_str(), next.as_str()), (shown, posted));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_written_is_read_back_the_same(position in any_positions(), setup in setups(), plan in plans()) {
        prop_assert_eq!(Position::from_stored(&position.to_string()), Ok(position));
        prop_assert_eq!(Setup::from_stored(&setup.to_string()), Ok(setup));
        prop_assert_eq!(Plan::from_stored(&plan.to_string()), Ok(plan));
    }
}
