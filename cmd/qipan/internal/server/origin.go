package server

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// origins decide which other sites' pages may use the API. By default none may, so that a page
// which the operator happens to visit cannot drive a server on loopback.
type origins struct {
	allowed    []string
	protection *http.CrossOriginProtection
}

func newOrigins(allowed []string, publicURL string) (*origins, error) {
	o := &origins{protection: http.NewCrossOriginProtection()}
	if publicURL != "" {
		allowed = append(slices.Clip(allowed), publicURL)
	}
	for _, site := range allowed {
		origin, err := Origin(site)
		if err != nil {
			return nil, err
		}
		o.allowed = append(o.allowed, origin)
	}
	return o, nil
}

// Origin returns the scheme and host of a site's URL, as a browser names them.
func Origin(site string) (string, error) {
	u, err := url.Parse(site)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery+u.Fragment != "" {
		return "", phrases.Errorf("%q is not a site's URL: write one such as https://example.org", site)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort), nil
}

func (o *origins) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, header := r.Header.Get("Origin"), w.Header()
		allowed := slices.Contains(o.allowed, origin)
		if allowed {
			header.Set("Access-Control-Allow-Origin", origin)
			header.Set("Access-Control-Expose-Headers", "Retry-After, Content-Disposition")
			header.Add("Vary", "Origin")
		}
		switch {
		case allowed && r.Method == http.MethodOptions:
			header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, Last-Event-ID")
			header.Set("Access-Control-Max-Age", "7200")
			w.WriteHeader(http.StatusNoContent)
		case !allowed && o.protection.Check(r) != nil:
			fail(http.StatusForbidden, "bad-origin", "bad-origin").write(w)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
