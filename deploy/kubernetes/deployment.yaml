apiVersion: apps/v1
kind: Deployment
metadata:
  name: hanoi
spec:
  # No replicas: the autoscaler owns that number, and each apply would reset it.
  selector:
    matchLabels:
      app.kubernetes.io/name: hanoi
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hanoi
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Otherwise a Service named hanoi fills the environment with HANOI_* variables.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The preStop sleep, then HANOI_DRAIN, and 5 s to spare.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hanoi
      containers:
        - name: hanoid
          image: hanoid
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: HANOI_MAX_MOVES
              value: "16777216" # 2^24: all of n=24, 101 MB as JSON
            - name: HANOI_DRAIN
              value: "20"
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
            limits:
              cpu: "2" # also sets the number of threads
              memory: 896Mi # the process, its searches and its socket buffers; see docs/deploy.md
          readinessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 5
            timeoutSeconds: 2
          # Patient: at --max-connections a probe waits in line, and a restart would not help.
          livenessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 15
            timeoutSeconds: 5
            failureThreshold: 8
          lifecycle:
            # SIGTERM closes the listener, so it must wait until proxies have dropped this pod.
            preStop:
              sleep:
                seconds: 10
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
