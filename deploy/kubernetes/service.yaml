# The HTTP service. It keeps no state, so any replica can answer any request.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nqueens
spec:
  # No replicas field: the autoscaler owns it.
  selector:
    matchLabels:
      app.kubernetes.io/name: nqueens
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: nqueens
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause below, then the 5 s that the server gives running requests.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: nqueens
          image: nqueens:1.2.0
          # Behind an ingress, name its addresses here, or all clients count as one.
          env:
            - name: NQ_TRUSTED_PROXY
              value: ""
          ports:
            - name: http
              containerPort: 8080
          # The CPU limit sets the number of worker threads, and the server fits its budget, its
          # cache and its connections into the memory limit.
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
            limits:
              cpu: "2"
              memory: 1Gi
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 3
          # Connections still arrive for a moment after a pod is told to stop.
          lifecycle:
            preStop:
              sleep:
                seconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: nqueens
spec:
  selector:
    app.kubernetes.io/name: nqueens
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: nqueens
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: nqueens
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
