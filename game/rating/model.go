package rating

import (
	"math"
	"slices"
)

const (
	// priorGames is the number of drawn games that each player is credited with against an imaginary player of
	// strength 0. They keep a perfect record finite, and put groups that never met on one scale.
	priorGames = 1.0
	// priorError is the standard error of a strength of which only that one draw is known.
	priorError = 2.0
	// strengthTolerance ends the fit once no strength moves by more, which is about 0.02 rating points.
	strengthTolerance = 1e-4
	// stepTolerance and errorTolerance say how exactly solve works for a step of the fit and for a standard error.
	stepTolerance  = 1e-2
	errorTolerance = 1e-6
)

// opponent sums up one player's games against another. Each pair is listed once, under its first player.
type opponent struct {
	player int32
	// games is the weight of all their games, and beaten of those that this opponent lost.
	games, beaten float64
	// information says how much the games tell about the difference in strength: games × p × (1-p), where p is the
	// chance of a win under the current strengths.
	information float64
}

// model is a Bradley–Terry model, in which player i beats player j with odds of exp(strengths[i] - strengths[j]).
//
// Its information matrix, the negated second derivative of the log-likelihood, is stored sparsely: diagonal holds
// the diagonal, and each other entry is an opponent's negated information.
type model struct {
	opponents    [][]opponent
	strengths    []float64
	meanStrength float64
	diagonal     []float64
}

// fitModel finds the most likely strengths by Newton's method.
func fitModel(opponents [][]opponent) *model {
	players := len(opponents)
	m := &model{
		opponents: opponents,
		strengths: make([]float64, players),
		diagonal:  make([]float64, players),
	}
	for players > 0 {
		step := m.solve(m.differentiate(), stepTolerance)
		spread := max(slices.Max(step), 0) - min(slices.Min(step), 0)
		if spread < strengthTolerance {
			break
		}
		// A full step can overshoot. For a logistic model, a step shortened by this factor always improves the fit.
		addScaled(m.strengths, math.Log1p(spread)/spread, step)
	}
	for _, strength := range m.strengths {
		m.meanStrength += strength / float64(players)
	}
	return m
}

// differentiate updates the information matrix for the current strengths, and returns the gradient of the
// log-likelihood: for each player, the games won minus those that the model expects them to win.
func (m *model) differentiate() []float64 {
	odds := make([]float64, len(m.strengths))
	gradient := make([]float64, len(m.strengths))
	for i, strength := range m.strengths {
		odds[i] = math.Exp(strength)
		chance := odds[i] / (odds[i] + 1)
		gradient[i] = priorGames * (0.5 - chance)
		m.diagonal[i] = priorGames * chance * (1 - chance)
	}
	for i, list := range m.opponents {
		for k := range list {
			other := &list[k]
			chance := odds[i] / (odds[i] + odds[other.player])
			surprise := other.beaten - other.games*chance
			gradient[i] += surprise
			gradient[other.player] -= surprise

			other.information = other.games * chance * (1 - chance)
			m.diagonal[i] += other.information
			m.diagonal[other.player] += other.information
		}
	}
	return gradient
}

// lead returns how much stronger a player is than the average one.
func (m *model) lead(player int) float64 {
	return m.strengths[player] - m.meanStrength
}

// standardError returns the standard error of a player's lead. The lead is a weighted sum of the strengths, whose
// covariance is the inverse of the information matrix.
func (m *model) standardError(player int) float64 {
	players := len(m.strengths)
	weights := slices.Repeat([]float64{-1 / float64(players)}, players)
	weights[player]++
	return math.Sqrt(dot(weights, m.solve(weights, errorTolerance)))
}

// solve returns the x for which the information matrix times x is b, to within a relative tolerance. It uses the
// method of conjugate gradients, preconditioned with the diagonal, which needs no dense matrix.
func (m *model) solve(b []float64, tolerance float64) []float64 {
	x := make([]float64, len(b))
	residual := slices.Clone(b)
	direction := m.divideByDiagonal(residual)
	remaining := dot(residual, direction)
	goal := remaining * tolerance * tolerance
	for remaining > goal {
		product := m.multiply(direction)
		length := remaining / dot(direction, product)
		addScaled(x, length, direction)
		addScaled(residual, -length, product)

		next := m.divideByDiagonal(residual)
		before := remaining
		remaining = dot(residual, next)
		addScaled(next, remaining/before, direction)
		direction = next
	}
	return x
}

// multiply returns the information matrix times x.
func (m *model) multiply(x []float64) []float64 {
	product := make([]float64, len(x))
	for i, list := range m.opponents {
		sum := m.diagonal[i] * x[i]
		for _, other := range list {
			sum -= other.information * x[other.player]
			product[other.player] -= other.information * x[i]
		}
		product[i] += sum
	}
	return product
}

func (m *model) divideByDiagonal(x []float64) []float64 {
	quotient := make([]float64, len(x))
	for i := range x {
		quotient[i] = x[i] / m.diagonal[i]
	}
	return quotient
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// addScaled adds factor times x to sum.
func addScaled(sum []float64, factor float64, x []float64) {
	for i := range sum {
		sum[i] += factor * x[i]
	}
}
