"""Tags a JSONL file on two Spark workers, as docs/spark.md does, and prints who ran what."""

import json
import os
import sys
from pathlib import Path

import pyspark


class Union(pyspark.AccumulatorParam):
    def zero(self, _):
        return set()

    def addInPlace(self, a, b):
        return a | b


notes, out, scratch, partitions, command = sys.argv[1:]

# The workers keep their files under Spark's home, which should not be the installed package.
home = Path(scratch, "home")
home.mkdir(parents=True)
for name in ["bin", "jars", "python"]:
    (home / name).symlink_to(Path(pyspark.__file__).parent / name)
os.environ.update(
    SPARK_HOME=str(home),
    SPARK_SCALA_VERSION="2.13",
    SPARK_LOCAL_DIRS=scratch,
    SPARK_LOCAL_IP="127.0.0.1",
    SPARK_LOCAL_HOSTNAME="127.0.0.1",
    PYSPARK_PYTHON=sys.executable,
)
settings = {
    "spark.ui.enabled": "false",
    "spark.executor.memory": "512m",
    "spark.scheduler.minRegisteredResourcesRatio": "1",
    "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
}
# A master and two workers, each with an executor of one core in a process of its own.
conf = pyspark.SparkConf().setAll(settings.items())
sc = pyspark.SparkContext("local-cluster[2,1,512]", "chartmark", conf=conf)
executors = sc.accumulator(set(), Union())


def note_executor(lines):
    # Each executor runs in a folder of its own.
    executors.add({os.getcwd()})
    return lines


env = {"PATH": os.environ["PATH"]}
tagged = sc.textFile(notes, int(partitions)).pipe(command, env=env, checkCode=True)
tagged.mapPartitions(note_executor).saveAsTextFile(out)
print(json.dumps({"version": sc.version, "executors": len(executors.value)}))
sc.stop()
