// Package driver calls the solution once for each request, in a process of its own. See protocol.rs.
//
// The solution's package imports this one, so init runs before any of the solution's code.
package driver

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
)

const requestVariable = "SUREFOOT_REQUEST"

var (
	output     = *os.Stdout
	printLimit = setting("SUREFOOT_PRINT_LIMIT")
)

func init() {
	if os.Getenv(requestVariable) == "" {
		supervise()
	}
	debug.SetMaxStack(setting("SUREFOOT_STACK_MEGABYTES") << 20)
}

// Call runs the request's case.
func Call(solution any) {
	function := reflect.ValueOf(solution)
	var arguments []reflect.Value
	var types []reflect.Type
	for _, text := range strings.Split(os.Getenv(requestVariable), "|") {
		argument := parse(text)
		arguments, types = append(arguments, argument), append(types, argument.Type())
	}
	if !accepts(function.Type(), types) {
		reply("crash signature 0 %v", reflect.FuncOf(types, []reflect.Type{reflect.TypeOf(0)}, false))
		return
	}
	reply("start")
	result := callPrinting(function, arguments)
	if result.Kind() == reflect.String {
		reply("result %q", result)
	} else {
		reply("result %v", result)
	}
}

func accepts(function reflect.Type, types []reflect.Type) bool {
	if function.Kind() != reflect.Func || function.NumIn() != len(types) || function.NumOut() != 1 {
		return false
	}
	for i, given := range types {
		if !given.AssignableTo(function.In(i)) {
			return false
		}
	}
	return true
}

// Go doesn't buffer printing. So it goes through a pipe, which is closed once it has carried more
// than the report shows, and from then on a print costs no system call.
func callPrinting(function reflect.Value, arguments []reflect.Value) reflect.Value {
	reader, writer, err := os.Pipe()
	if err != nil {
		return function.Call(arguments)[0]
	}
	copied := make(chan bool)
	go func() {
		_, _ = io.CopyN(struct{ io.Writer }{&output}, reader, int64(printLimit)+1)
		writer.Close()
		_, _ = io.Copy(io.Discard, reader)
		close(copied)
	}()
	defer func() {
		writer.Close()
		<-copied
	}()
	// In place, since a global of the solution's may hold the pointer already.
	*os.Stdout = *writer
	return function.Call(arguments)[0]
}

func parse(text string) reflect.Value {
	if text != "" && !strings.HasSuffix(text, ";") {
		return reflect.ValueOf(list(text))
	}
	table := make([][]int, strings.Count(text, ";"))
	for i, row := range strings.Split(text, ";")[:len(table)] {
		table[i] = list(row)
	}
	return reflect.ValueOf(table)
}

func list(text string) []int {
	items := strings.Split(text, ",")
	numbers := make([]int, len(items))
	for i, item := range items {
		numbers[i], _ = strconv.Atoi(item)
	}
	return numbers
}

func setting(name string) int {
	value, _ := strconv.Atoi(os.Getenv(name))
	return value
}

func reply(format string, values ...any) {
	line := strings.ReplaceAll(fmt.Sprintf(format, values...), "\n", " ")
	fmt.Fprintf(&output, "\x01%s%.1000s\n", os.Getenv("SUREFOOT_TAG"), line)
}
