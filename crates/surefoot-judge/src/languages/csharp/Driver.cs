// Calls the solution once for each request, with the assembly loaded anew. See protocol.rs.
// It keeps to C# 7. The imports are inside the namespace, so that the solution's classes can't hide them.
namespace SurefootDriver
{
    using System;
    using System.Diagnostics;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Text;
    using System.Threading;

    // A real overflow ends the process without a line, so each of the solution's methods calls Check.
    static class Stack
    {
        // As much as Mono's main thread has.
        public const int Limit = 8 << 20;
        static long top;

        public static unsafe void Check()
        {
            byte local;
            long here = (long)&local;
            if (top == 0) top = here;
            // Another thread's stack lies outside this range.
            if (top - here > Limit && top - here < Limit / 2 * 3) throw new InsufficientExecutionStackException();
        }
    }

    static class Driver
    {
        const int LongestReply = 1000;
        // An assembly can't be unloaded, nor its static fields freed, so the process is renewed.
        const int MostCases = 500;
        const long MostKeptBytes = 128 << 20;

        static readonly Stream Output = Console.OpenStandardOutput();
        static readonly string Marker = "\u0001" + Environment.GetEnvironmentVariable("SUREFOOT_TAG");
        static readonly int PrintLimit = int.Parse(Environment.GetEnvironmentVariable("SUREFOOT_PRINT_LIMIT"));

        // The arguments are the assembly and its symbols.
        static void Main(string[] arguments)
        {
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
            new Thread(() => Serve(File.ReadAllBytes(arguments[0]), File.ReadAllBytes(arguments[1])), 2 * Stack.Limit).Start();
        }

        static void Serve(byte[] assembly, byte[] symbols)
        {
            var requests = new StreamReader(Console.OpenStandardInput());
            Console.SetIn(TextReader.Null);
            for (int served = 1; ; served++)
            {
                string request = requests.ReadLine();
                if (request == null) break;
                var printer = new Printer();
                Console.SetOut(printer);
                Console.SetError(printer);
                try
                {
                    Call(Assembly.Load(assembly, symbols), request.Split('|').Select(Parse).ToArray());
                }
                catch (Exception error)
                {
                    Reply(Describe(error));
                }
                bool isFull = GC.GetTotalMemory(false) > MostKeptBytes && GC.GetTotalMemory(true) > MostKeptBytes;
                if (isFull || served == MostCases) break;
                Reply("end");
            }
            Environment.Exit(0);
        }

        static void Call(Assembly assembly, object[] arguments)
        {
            const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
            Type[] types = arguments.Select(argument => argument.GetType()).ToArray();
            MethodInfo solution = assembly.GetTypes()
                .SelectMany(type => type.GetMethods(any | BindingFlags.DeclaredOnly))
                .Where(method => (method.Name == "solution" || method.Name == "Solution") && !method.IsAbstract)
                .Where(method => method.GetParameters().Select(parameter => parameter.ParameterType).SequenceEqual(types))
                .OrderBy(method => method.Name != "solution")
                .ThenBy(method => method.DeclaringType.Name != "Solution")
                .FirstOrDefault();
            if (solution == null)
            {
                var wanted = types.Select(type => type.Name.Replace("Int32", "int"));
                Reply($"crash signature 0 int solution({string.Join(", ", wanted)})");
                return;
            }
            Reply("start");
            object owner = solution.IsStatic ? null : Activator.CreateInstance(solution.DeclaringType, true);
            object result = solution.Invoke(owner, arguments);
            Reply("result " + (result is string ? $"\"{result}\"" : result is char ? $"'{result}'" : result ?? "null"));
        }

        static object Parse(string text)
        {
            if (text != "" && !text.EndsWith(";", StringComparison.Ordinal)) return List(text);
            int[][] rows = text.Split(new[] { ';' }, StringSplitOptions.RemoveEmptyEntries).Select(List).ToArray();
            // Only a tree of one node has no rows.
            var table = new int[rows.Length, rows.Length == 0 ? 2 : rows[0].Length];
            for (int row = 0; row < rows.Length; row++)
            {
                for (int column = 0; column < rows[row].Length; column++) table[row, column] = rows[row][column];
            }
            return table;
        }

        static int[] List(string text) => text.Split(',').Select(int.Parse).ToArray();

        static string Describe(Exception error)
        {
            while ((error is TargetInvocationException || error is TypeInitializationException) && error.InnerException != null)
            {
                error = error.InnerException;
            }
            bool overflowed = error is InsufficientExecutionStackException || error is StackOverflowException;
            StackFrame[] frames = new StackTrace(error, true).GetFrames() ?? new StackFrame[0];
            int line = frames.Where(frame => Path.GetFileName(frame.GetFileName()) == "Solution.cs")
                .GroupBy(frame => frame.GetFileLineNumber())
                // The stack may run out anywhere. The cause is the call that repeats.
                .OrderByDescending(repeats => overflowed ? repeats.Count() : 0)
                .Select(repeats => repeats.Key)
                .FirstOrDefault();
            if (overflowed) return $"crash stack {line} System.StackOverflowException";
            return $"crash {(error is OutOfMemoryException ? "memory" : "exception")} {line} {error.GetType()}: {error.Message}";
        }

        static void Reply(string text)
        {
            string line = text.Substring(0, Math.Min(text.Length, LongestReply)).Replace("\r", "").Replace('\n', ' ');
            Send(Marker + line + "\n");
        }

        static void Send(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            Output.Write(bytes, 0, bytes.Length);
            Output.Flush();
        }

        // Passes printing on at once, until there is more than the report shows.
        sealed class Printer : TextWriter
        {
            int room = PrintLimit;

            public override Encoding Encoding => Encoding.UTF8;

            public override void Write(char value) => Write(value.ToString());

            public override void Write(char[] buffer, int start, int count) => Write(new string(buffer, start, count));

            public override void Write(string text)
            {
                if (room < 0 || text == null) return;
                Send(text.Substring(0, Math.Min(text.Length, room + 1)));
                room -= text.Length;
            }
        }
    }
}
