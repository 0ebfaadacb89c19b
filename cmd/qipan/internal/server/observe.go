package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
)

// slowestClient is how long an answer may take to make and deliver.
const slowestClient = time.Minute

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

func newMetrics(s *Server) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "qipan_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "qipan_request_seconds", Help: "Time to answer a request; for a stream, to begin it.", Buckets: prometheus.ExponentialBuckets(0.001, 3, 9),
		}, []string{"route"}),
	}
	gauge := func(name, help string, read func() int) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	m.registry.MustRegister(m.requests, m.seconds, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("qipan_matches_loaded", "Matches in memory.", func() int { return s.matches.Stats().Tables }),
		gauge("qipan_streams", "Open streams.", func() int { return s.matches.Stats().Followers }),
		gauge("qipan_jobs", "Requests and bots that have a processor or wait for one.", s.processors.Jobs),
		gauge("qipan_rules_bytes", "Memory of the compiled games lately asked for.", s.rulecache.Bytes),
		counter("qipan_matches_created_total", "Matches created.", func() int { return s.matches.Stats().Created }),
		counter("qipan_changes_total", "Joins, moves, offers and timeouts stored.", func() int { return s.matches.Stats().Changes }),
		counter("qipan_conflicts_total", "Changes that another instance got in ahead of.", func() int { return s.matches.Stats().Conflicts }))
	return m
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

// A statusRecorder notes how and when an answer began.
type statusRecorder struct {
	http.ResponseWriter
	status   int
	answered time.Time
	// writing, if set, is told of each write.
	writing func(bytes int) (done func())
}

func (w *statusRecorder) Write(data []byte) (int, error) {
	if w.writing != nil {
		defer w.writing(len(data))()
	}
	return w.ResponseWriter.Write(data)
}

// WriteHeader sends the first status and notes the last: Huma adds 499 when the client goes during an answer.
func (w *statusRecorder) WriteHeader(status int) {
	if w.status == 0 {
		w.answered = time.Now()
		w.ResponseWriter.WriteHeader(status)
	}
	w.status = status
}

// Unwrap lets an [http.ResponseController] flush and set deadlines.
func (w *statusRecorder) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// observed counts and logs each request, and survives a panic. It names the route's pattern only, and nothing that a client wrote.
func (s *Server) observed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(raw http.ResponseWriter, r *http.Request) {
		w, began := &statusRecorder{ResponseWriter: raw}, time.Now()
		defer func() {
			if value := recover(); value != nil {
				if failure := s.failure(r.Context(), matches.Recovered(value)); w.status == 0 {
					failure.write(w)
				}
			}
			route, status := cmp.Or(r.Pattern, "none"), cmp.Or(w.status, http.StatusOK)
			took := cmp.Or(w.answered, time.Now()).Sub(began)
			s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
			s.metrics.seconds.WithLabelValues(route).Observe(took.Seconds())
			if s.config.Log.Enabled(r.Context(), slog.LevelDebug) {
				s.config.Log.Debug("request", "route", route, "status", status, "took", took, "client", s.client(r))
			}
		}()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		control := http.NewResponseController(w)
		_ = control.SetWriteDeadline(began.Add(slowestClient)) // Only a test's recorder has no deadlines.
		if r.ContentLength != 0 {
			_ = control.SetReadDeadline(began.Add(slowestClient)) // Even a body that no handler wants is read to its end.
		}
		next.ServeHTTP(w, r)
	})
}
