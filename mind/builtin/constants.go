package builtin

// Constants are the numbers that bench/validity fits to studies of real people. They are the same for every rater.
type Constants struct {
	// Spread is the most that an ordinary user's reading of a label differs from the rater's, in points of appeal.
	Spread float64
	// Aspiration is the appeal at which an ordinary user stops reading and clicks.
	Aspiration float64
	// Overlook is the chance that an ordinary user's first glance misses an ordinary control.
	Overlook float64
}

// New returns the built-in mind, with constants in the middle of those that fit the studies.
func New() Constants { return Constants{Spread: 45, Aspiration: 85, Overlook: 0.2} }

// The rest is judgement: no study of people bears on it.

// scale is a quantity that a trait moves, from its value at 0 to its value at 1.
type scale [2]float64

func (s scale) at(trait float64) float64 { return s[0] + (s[1]-s[0])*trait }

// ramp rises from 0 to 1 as x goes along the scale.
func (s scale) ramp(x float64) float64 { return min(1, max(0, (x-s[0])/(s[1]-s[0]))) }

// Levels of worth, on the rater's scale.
const (
	everyone  = 100.0
	likely    = 50.0 // as likely right as not
	fair      = 38.0 // taken once a look around finds nothing better
	worthATry = 14.0
	pointless = 3.0
	// margin is how much better one thing must look than another to be worth a scroll, or each step back.
	margin = 8.0
	// mainButton is what a strong fill adds, and habitBonus what a habit does.
	mainButton, habitBonus = 8.0, 15.0
	// renewed is the rise in appeal that makes a control worth another try.
	renewed = 25.0
)

// Attention.
var (
	careByReading     = scale{0.45, 1}    // the chance of reading a control, and not only glancing at it
	overlookByReading = scale{2, 0}       // times Overlook
	hopeByReading     = scale{-15, 15}    // plus Aspiration
	blindnessByRead   = scale{1.15, 0.65} // times the chance that looks hide a control
	doubtByFamiliar   = scale{0.4, 0}     // what a less than obvious label loses
	spreadByNoise     = scale{0.55, 1.55} // times Spread
	agreementByWorth  = scale{-5, 45}     // people agree on what plainly does not fit
	paleness          = scale{2.5, 1.5}   // by contrast
	smallness         = scale{14, 9}      // by height
)

const (
	// The shares of people who miss the palest, the smallest and the plainest of controls.
	missPale, missSmall, missPlain = 0.8, 0.5, 0.55
	// standsOut is the emphasis of a main button. One strong colour is as good as another.
	standsOut = 0.25
	// few is the number of controls among which none is skimmed past.
	few = 3
	// The eye comes to a control later by these shares of a screen's height: for lying at its right, by chance, and for being ordinary.
	rightwardDelay, chanceDelay, ordinaryDelay = 0.3, 0.4, 0.4
)

// Looking further.
var (
	enoughByScrolling = scale{45, 75} // the worth that is taken without looking further
	reachByScrolling  = scale{2, 10}  // scrolls on one screen
	retryByNoise      = scale{0, 0.6} // the chance of trying once more what did nothing
)

const (
	// desperation multiplies the reach where nothing in view is worth a try.
	desperation = 2
	// fading is the share of its worth that a control keeps, each time that it leads nowhere.
	fading = 0.25
	// variety is how far the people of one persona differ in patience and reach, as a power of e.
	variety = 0.6
	// doubtful is the belief in being done under which nobody stops.
	doubtful = 20.0
)

// What each setback costs, in dead clicks.
const (
	deadCost   = 1.0
	loopCost   = 2.0
	rejectCost = 0.8
	backCost   = 0.35
	guessCost  = 0.3
	scrollCost = 0.06
	tabCost    = 0.02
	// relief is what each part of the goal gives back once it is met.
	relief = 1.0
	// freeTabs is how many presses of Tab a keyboard user takes for granted.
	freeTabs = 15
)

// Patience and forms.
var (
	toleranceByPatience = scale{2, 8}
	waitsByPatience     = scale{2, 6}
	fieldsByPatience    = scale{5.5, 14.5}
	fieldsByTrust       = scale{0, 5}
)

const (
	// fieldsVariety is how far the people of one persona differ in the fields that they will fill.
	fieldsVariety = 3
	// forthcoming is the sum of reading and trust from which a user fills in optional fields.
	forthcoming = 1.4
	// vainWaits is how many waits in a row may change nothing.
	vainWaits = 2
	// maxNudges is how many scrolls or presses hands spend on one widget.
	maxNudges = 14
	// A target under smallTarget pixels may be missed for one within closeBy.
	smallTarget, closeBy = 24, 8
	// shortestSlip is the length of the shortest text that is mistyped.
	shortestSlip = 4
)

// The most steps that a side goal gets from a user who still means to do the task.
const detourSteps, blendedSteps = 4, 8
