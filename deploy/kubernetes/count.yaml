# A count in shards, one a pod. Each pod's log is its shard's line, which ./collect gathers.
apiVersion: batch/v1
kind: Job
metadata:
  name: nqueens-count
spec:
  completionMode: Indexed
  completions: 64 # K, as in --shard below
  parallelism: 16
  backoffLimitPerIndex: 3
  # A pod that is evicted, or lost with its node, runs again without using up a retry.
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
            status: "True"
      # Status 2 is bad usage, which no retry mends.
      - action: FailJob
        onExitCodes:
          operator: In
          values: [2]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: shard
          image: nqueens:1.2.0
          args: [count, "22", --shard, $(JOB_COMPLETION_INDEX)/64]
          # The CPU limit sets the number of threads.
          resources:
            limits:
              cpu: "2"
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
