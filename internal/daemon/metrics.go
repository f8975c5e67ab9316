package daemon

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"umpire/internal/daemon/admin"
)

// metrics name no player and no game.
type metrics struct {
	registry    *prometheus.Registry
	mails       *prometheus.CounterVec
	letters     *prometheus.CounterVec
	failures    *prometheus.CounterVec
	mailSeconds prometheus.Histogram
	lastPass    prometheus.Gauge
}

func newMetrics() metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	counter := func(name, help, label string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	return metrics{
		registry:    registry,
		mails:       counter("umpire_mails_total", "Mails read, by the topic of their answer.", "answer"),
		letters:     counter("umpire_letters_total", "Tries at sending a letter.", "outcome"),
		failures:    counter("umpire_failures_total", "Failed passes of each loop.", "part"),
		mailSeconds: with.NewHistogram(prometheus.HistogramOpts{Name: "umpire_mail_seconds", Help: "Time to read, play and commit a mail."}),
		lastPass:    with.NewGauge(prometheus.GaugeOpts{Name: "umpire_inbox_read_timestamp_seconds", Help: "When the mailbox was last read to its end."}),
	}
}

func (d *Daemon) metricsRoutes() http.Handler {
	state := prometheus.NewRegistry()
	state.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), prometheus.CollectorFunc(d.collectStatus))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(prometheus.Gatherers{d.metrics.registry, state}, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", d.serveHealth)
	return routes
}

func (d *Daemon) collectStatus(out chan<- prometheus.Metric) {
	status, err := admin.StatusOf(d.judge())
	if err != nil {
		return // The other metrics, which count the failure, should still be served.
	}
	gauge := func(name, help string, value int) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.GaugeValue, float64(value))
	}
	gauge("umpire_running_games", "Games that have not ended.", status.Games)
	gauge("umpire_outbox_letters", "Letters that wait to be sent.", status.Letters)
	gauge("umpire_given_up_letters", "Letters that are no longer tried.", status.GivenUp)
	gauge("umpire_set_aside_mails", "Mails that wait for the operator.", status.Asides)
	gauge("umpire_database_bytes", "The size of the database.", int(status.Bytes))
	gauge("umpire_failing_parts", "Loops whose last pass failed.", len(status.Failing))
}
