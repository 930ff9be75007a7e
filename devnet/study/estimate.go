package study

import "math"

// Confidence is the share of the intervals that hold the true mean.
const Confidence = 0.95

// An Estimate is a mean over replications, with half the width of its confidence interval.
type Estimate struct {
	Mean    float64  `json:"mean"`
	Margin  *float64 `json:"margin"` // nil with one sample
	Samples int      `json:"samples"`
}

// A sample accumulates by Welford's method.
type sample struct {
	size          int
	mean, squares float64
}

func (s *sample) add(value float64) {
	s.size++
	step := value - s.mean
	s.mean += step / float64(s.size)
	s.squares += float64(step * (value - s.mean))
}

// quantiles remembers studentQuantile by degrees of freedom.
type quantiles map[int]float64

// estimate is nil for an empty sample.
func (q quantiles) estimate(s sample) *Estimate {
	if s.size == 0 {
		return nil
	}
	e, freedom := &Estimate{Mean: s.mean, Samples: s.size}, s.size-1
	if freedom > 0 {
		if q[freedom] == 0 {
			q[freedom] = studentQuantile(freedom)
		}
		e.Margin = new(q[freedom] * math.Sqrt(s.squares/float64(freedom*s.size)))
	}
	return e
}

// studentQuantile is the t for which |T| < t has the probability Confidence.
func studentQuantile(freedom int) float64 {
	low, high := 0.0, math.Pi/2
	for range 50 {
		if middle := (low + high) / 2; studentWithin(freedom, middle) < Confidence {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Sqrt(float64(freedom)) * math.Tan(low)
}

// studentWithin is the probability that |T| < √freedom · tan(angle), which is a finite series.
func studentWithin(freedom int, angle float64) float64 {
	sin, cos := math.Sincos(angle)
	odd := freedom % 2
	sum, term := 0.0, math.Pow(cos, float64(odd))
	for power := odd; power <= freedom-2; power += 2 {
		sum += term
		term *= cos * cos * float64(power+1) / float64(power+2)
	}
	if odd == 1 {
		return (angle + sin*sum) * 2 / math.Pi
	}
	return sin * sum
}
