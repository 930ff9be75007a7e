package search

import (
	"context"
	"slices"
)

// A declusterer follows the four stages of Sih and Lee's declustering (1993): cut
// the graph into elementary clusters, merge them two by two into one, undo the
// merges from the top while moving a half to another processor, and break clusters.
type declusterer struct {
	*instance
	ctx     context.Context
	bundles [][]int
	table   *timetable
	plan    plan
	length  tick
}

// maxEffort bounds the filters and messages that declustering schedules in all its trials.
const maxEffort = 20_000_000

func (in *instance) decluster(ctx context.Context, bundles [][]int) plan {
	d := declusterer{instance: in, ctx: ctx, bundles: bundles, table: in.newTimetable(), length: forever}
	d.plan = plan{on: make([]int, in.n), order: in.byLevel()}
	for f := range in.n {
		d.plan.on[f] = slices.Index(in.costs(f), slices.Min(in.costs(f)))
	}
	elementary := d.elementary()
	moves := append(d.hierarchy(slices.Clone(elementary)), indices(in.n))
	slices.Reverse(moves)
	for _, cluster := range elementary {
		moves = append(moves, cluster)
		for cut := 1; cut < len(cluster); cut++ {
			if bundles[cluster[cut]][0] == cluster[cut] {
				moves = append(moves, cluster[:cut], cluster[cut:])
			}
		}
	}
	for _, filters := range moves[:min(len(moves), 1+maxEffort/(in.m*(in.n+len(in.channels))))] {
		d.move(filters)
	}
	return d.plan
}

// elementary cuts the graph where it branches or merges. A chain goes on through
// the branch of highest level, if no other chain has taken it.
func (d *declusterer) elementary() (clusters [][]int) {
	taken := make([]bool, d.n)
	for _, f := range d.plan.order {
		var cluster []int
		for f >= 0 && !taken[f] {
			next := -1
			for _, member := range d.bundles[f] {
				cluster, taken[member] = append(cluster, member), true
				for _, e := range d.into[tails][member] {
					if c := &d.channels[e]; !c.Delayed && !taken[c.To] && (next < 0 || d.level[c.To] > d.level[next]) {
						next = c.To
					}
				}
			}
			f = next
		}
		if cluster != nil {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}

// hierarchy merges the cluster of least work into the one that it exchanges most with, until one is left. It lists those that it merged.
func (d *declusterer) hierarchy(clusters [][]int) (merged [][]int) {
	owner, work, traffic := make([]int, d.n), make([]tick, len(clusters)), make([]int64, len(clusters))
	for i, cluster := range clusters {
		for _, f := range cluster {
			owner[f], work[i] = i, work[i]+mean(d.costs(f))
		}
	}
	for range len(clusters) - 1 {
		small := slices.Index(work, slices.Min(work))
		clear(traffic)
		for _, f := range clusters[small] {
			for side := range d.into {
				for _, e := range d.into[side][f] {
					traffic[owner[d.channels[e].end(side)]] += 1 + d.channels[e].Bytes
				}
			}
		}
		into := -1
		for i := range clusters {
			if i != small && work[i] < forever && (into < 0 || traffic[i] > traffic[into]) {
				into = i
			}
		}
		for _, f := range clusters[small] {
			owner[f] = into
		}
		merged, clusters[into] = append(merged, clusters[small]), slices.Concat(clusters[into], clusters[small])
		work[into], work[small] = work[into]+work[small], forever
	}
	return merged
}

// move puts filters on the processor that shortens the schedule most, if any does. Those that cannot run there stay.
func (d *declusterer) move(filters []int) {
	from := d.plan
	for on := 0; on < d.m && (d.ctx.Err() == nil || d.length == forever); on++ {
		trial := plan{slices.Clone(from.on), from.order}
		for _, f := range filters {
			if d.domain[f].has(on) {
				trial.on[f] = on
			}
		}
		if length := d.table.follow(trial); length < d.length {
			d.plan, d.length = trial, length
		}
	}
}
