# Set the image, built from the Containerfile, and a volume claim that several nodes can write to.
# When the Job has ended, run this where the volume is mounted: merge /results/shard-* --out /results/whole
apiVersion: batch/v1
kind: Job
metadata:
  name: wirebench
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  # A shard's exit code is its verdict. Trying again would not change it, and must not stop the others.
  backoffLimitPerIndex: 0
  template:
    metadata:
      labels:
        app: wirebench
    spec:
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
      affinity:
        # Two shards on one node would disturb each other.
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app: wirebench
      containers:
        - name: wirebench
          image: wirebench
          command: ["sh", "-c"]
          args:
            - |
              shard=$((JOB_COMPLETION_INDEX + 1))
              exec java -jar /opt/wirebench/benchmarks.jar --codec all --shard "$shard/4" --out "/results/shard-$shard"
          resources:
            # No CPU limit: a quota freezes the JVM, which shows as long stalls.
            requests:
              cpu: "2"
              memory: 4Gi
          volumeMounts:
            - name: results
              mountPath: /results
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: wirebench-results
