//! Which day's puzzle a device gets, by its clock and its time zone.

use browser_tests::Launch;
use serde_json::json;

#[test]
fn the_daily_changes_at_local_midnight() {
    let page = Launch::from_disk().open();
    for (zone, time, number) in [
        // One instant, on three different dates.
        ("Pacific/Pago_Pago", "2026-12-29T10:30Z", 362),
        ("UTC", "2026-12-29T10:30Z", 363),
        ("Pacific/Kiritimati", "2026-12-29T10:30Z", 364),
        ("Asia/Kathmandu", "2026-12-29T23:59:59+05:45", 363),
        ("Asia/Kathmandu", "2026-12-30T00:00:00+05:45", 364),
        // Summer time makes a day of 23 hours, and later one of 25.
        ("America/New_York", "2027-03-14T00:00:00-05:00", 438),
        ("America/New_York", "2027-03-14T23:59:59-04:00", 438),
        ("America/New_York", "2027-03-15T00:00:00-04:00", 439),
        ("America/New_York", "2027-11-07T00:00:00-04:00", 676),
        ("America/New_York", "2027-11-07T23:59:59-05:00", 676),
        // A clock that has been reset. West of Greenwich it is still 1969.
        ("UTC", "1970-01-01T00:00Z", 1),
        ("America/New_York", "1970-01-01T00:00Z", 1),
    ] {
        page.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }));
        page.run(&format!("probe.date = Date.parse({time:?})"));
        page.press("Puzzles");
        page.press("Daily");
        page.advance(0);
        assert_eq!(page.text("#ladder"), format!("Daily #{number}"), "{time} in {zone}");
        assert!(page.status().starts_with("Win in"), "{time} in {zone}");
        page.press("Back to my game");
    }
    // The zone belongs to the process, which later tests share.
    page.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": "" }));
}
