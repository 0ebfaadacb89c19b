package sdk

import (
	"context"
	"path"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/remote"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// Link returns a catalogue's plugins with one more rule, which runs in this process. The others may be nil.
// Its answers are checked, and its records written, as if it were served.
func Link(others catalog.Plugins, version string, rule Rule) catalog.Plugins {
	if others == nil {
		others = catalog.Linked{}
	}
	return linked{others, version, &ruleService{rule: rule}}
}

type linked struct {
	catalog.Plugins
	version string
	service *ruleService
}

func (l linked) Rules() []string { return append(slices.Clip(l.Plugins.Rules()), l.service.rule.Name) }

func (l linked) Summary(name string) core.Text {
	if name == l.service.rule.Name {
		return l.service.rule.Summary
	}
	return catalog.Catalog{Plugins: l.Plugins}.Summary(name)
}

func (l linked) OpenRule(named ruleset.Plugin, info *core.Info) (engine.Hooks, core.PluginRef, error) {
	if named.Name != l.service.rule.Name {
		return l.Plugins.OpenRule(named, info)
	}
	hooks, err := remote.NewRule(direct{service: l.service}, named, info)
	return hooks, core.PluginRef{Name: named.Name, Version: l.version}, err
}

// A direct connection calls a rule's service as a function. The service has no streams.
type direct struct {
	grpc.ClientConnInterface
	service *ruleService
}

func (d direct) Invoke(ctx context.Context, method string, request, response any, _ ...grpc.CallOption) error {
	methods := pb.RuleService_ServiceDesc.Methods
	called := methods[slices.IndexFunc(methods, func(m grpc.MethodDesc) bool { return m.MethodName == path.Base(method) })]
	answer, err := called.Handler(d.service, ctx, func(into any) error {
		proto.Merge(into.(proto.Message), request.(proto.Message))
		return nil
	}, surviveCall)
	if err == nil {
		proto.Merge(response.(proto.Message), answer.(proto.Message))
	}
	return err
}
