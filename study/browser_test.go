package study

import (
	"strings"
	"testing"
	"time"
)

func TestTheDateAsPeopleTypeIt(t *testing.T) {
	created := time.Date(2030, 6, 30, 20, 0, 0, 0, time.UTC)
	for typed, want := range map[string]string{
		"":                          "2030-07-01T12:00:00",
		"2027-01-04":                "2027-01-04T12:00:00",
		"2027-1-4  9:30":            "2027-01-04T09:30:00",
		"2027-01-04t09:30:15":       "2027-01-04T09:30:15",
		"2027-01-04T20:00:00.000Z":  "2027-01-05T05:00:00",
		"2027-01-04T09:30:00+08:00": "2027-01-04T10:30:00",
		"04/01/2027":                "is not a date",
		"2027-02-30":                "is not a date",
	} {
		s, err := Parse([]byte("variants: {app: localhost:3000}\ntasks: {goal: Go}\nbrowser:\n  time_zone: Asia/Tokyo\n  date: "+typed), ".")
		// What has been resolved once is resolved again by the library.
		for i := 0; i < 2 && err == nil; i++ {
			s, err = s.Resolve(Defaults{})
		}
		got := s.Browser.DateFrom(created)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}
