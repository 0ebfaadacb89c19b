// Package extremes holds only tests, which invent rulesets near the stated limits and bound what those cost.
package extremes
