package driver

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
)

// Enough for the runtime's trace, which shows at most 100 frames.
const traceLimit = 1 << 16

// supervise starts a child for each request. A child can't catch a stack overflow, a deadlock or
// another goroutine's panic, so every crash is read from what the runtime prints as the child dies.
func supervise() {
	lastWords := regexp.MustCompile(`(?s)(?:runtime: goroutine stack exceeds.*?)?(?:panic|fatal error): ([^\n]*)\n.*?\bgoroutine \d+ .*`)
	place := regexp.MustCompile(`[/\t]solution\.go:(\d+)`)
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		var errors ends
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), requestVariable+"="+requests.Text(), "GOTRACEBACK=single")
		child.Stdout, child.Stderr = os.Stdout, &errors
		if err := child.Run(); child.ProcessState == nil {
			panic(err)
		}
		printed := string(errors)
		status := child.ProcessState.Sys().(syscall.WaitStatus)
		var crash []string
		if status.ExitStatus() == 2 {
			crash = lastWords.FindStringSubmatch(printed)
		}
		if crash == nil {
			os.Stdout.WriteString(printed)
		} else {
			os.Stdout.WriteString(strings.TrimSuffix(printed, crash[0]))
			reply("crash %s %s %s", kind(crash[1]), line(crash, place), crash[1])
		}
		if status.Signaled() {
			reply("end signal %d", status.Signal())
		} else {
			reply("end exit %d", status.ExitStatus())
		}
	}
	os.Exit(0)
}

func kind(message string) string {
	switch {
	case message == "stack overflow":
		return "stack"
	case strings.HasSuffix(message, "out of memory"):
		return "memory"
	}
	return "exception"
}

func line(crash []string, place *regexp.Regexp) string {
	blamed, counts := "0", map[string]int{}
	for _, frame := range place.FindAllStringSubmatch(crash[0], -1) {
		if kind(crash[1]) != "stack" {
			return frame[1]
		}
		// The stack may run out anywhere. The cause is the call that repeats.
		counts[frame[1]]++
		if counts[frame[1]] > counts[blamed] {
			blamed = frame[1]
		}
	}
	return blamed
}

// ends keeps the start and the end of what is written to it.
type ends []byte

func (kept *ends) Write(bytes []byte) (int, error) {
	*kept = append(*kept, bytes...)
	if len(*kept) > 4*traceLimit {
		*kept = append((*kept)[:traceLimit], (*kept)[len(*kept)-traceLimit:]...)
	}
	return len(bytes), nil
}
