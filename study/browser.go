package study

import (
	"cmp"
	"strings"
	"time"
	_ "time/tzdata" // Windows and slim containers have no zone database to check a name against.

	"golang.org/x/text/language"
)

// Browser holds the settings that every user's browser shares.
type Browser struct {
	Locale   string `json:"locale,omitempty"`
	TimeZone string `json:"time_zone,omitempty"`
	Dark     bool   `json:"dark,omitempty"`
	// Network is "slow" for a poor mobile connection.
	Network string `json:"network,omitempty"`
	// Date is the day, or day and time, that pages see, such as 2027-01-04 09:30. Default: see DateFrom.
	Date string `json:"date,omitempty"`
	// Device is one device for all personas. Default: a phone for an app drawn only for phones, else each one's own.
	Device Device `json:"device,omitempty"`
}

// dateLayout is a resolved date's. It has no zone, so pages show the same hour on any machine.
const dateLayout = "2006-01-02T15:04:05"

// DateFrom returns the resolved date of an experiment created at a time: Date, or else noon on that day.
func (b Browser) DateFrom(created time.Time) string {
	return cmp.Or(b.Date, noon(created.In(b.zone())))
}

func noon(day time.Time) string { return day.Format(time.DateOnly) + "T12:00:00" }

func (b Browser) zone() *time.Location {
	if zone, err := time.LoadLocation(b.TimeZone); err == nil && b.TimeZone != "" {
		return zone
	}
	return time.Local
}

func (b *Browser) resolve(o *origin) (err error) {
	if b.Locale != "" {
		tag, err := language.Parse(b.Locale)
		if err != nil {
			return o.bad("browser.locale", "unknown locale %q", b.Locale).Try("Write it like en-GB or vi.")
		}
		b.Locale = tag.String()
	}
	if _, err := time.LoadLocation(b.TimeZone); err != nil {
		return o.bad("browser.timezone", "unknown time zone %q", b.TimeZone).Try("Write it like Europe/Lisbon.")
	}
	if b.Network != "" {
		if b.Network, err = pick(o, "browser.network", "network", b.Network, []string{"slow"}); err != nil {
			return err
		}
	}
	if b.Device != "" {
		if b.Device, err = pick(o, "browser.device", "device", string(b.Device), Devices); err != nil {
			return err
		}
	}
	if b.Date != "" {
		date, ok := parseDate(b.Date, b.zone())
		if !ok {
			return o.bad("browser.date", "%q is not a date", b.Date).Try("Write the year first, like 2027-01-04 or 2027-01-04 09:30.")
		}
		b.Date = date
	}
	return nil
}

func parseDate(typed string, zone *time.Location) (string, bool) {
	text := strings.Join(strings.Fields(strings.ToUpper(typed)), "T")
	if day, err := time.Parse("2006-1-2", text); err == nil {
		return noon(day), true
	}
	for _, layout := range []string{"2006-1-2T15:04", "2006-1-2T15:04:05"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Format(dateLayout), true
		}
		if t, err := time.Parse(layout+"Z07:00", text); err == nil {
			return t.In(zone).Format(dateLayout), true
		}
	}
	return "", false
}
